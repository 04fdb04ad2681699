// Monaco's public interface does not say which key an action has, and its services come without types.

declare module "monaco-editor/platform/keybinding/common/keybinding" {
  export const IKeybindingService: {
    type: { lookupKeybinding(command: string): { getLabel(): string } | undefined };
  };
}

declare module "monaco-editor/editor/standalone/browser/standaloneServices" {
  export const StandaloneServices: { get<Service>(id: { type: Service }): Service };
}
