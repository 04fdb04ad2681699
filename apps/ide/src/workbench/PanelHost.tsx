import { Component, type ComponentType, type ReactNode } from "react";
import { Button, Empty, messageOf } from "../widgets/index.ts";
import type { PanelSpec } from "./feature.ts";

interface HostState {
  Loaded?: ComponentType;
  failure?: string;
}

/** Loads a panel, and keeps a fault in it from taking the rest of the workbench down. */
export class PanelHost extends Component<{ panel: PanelSpec }, HostState> {
  override state: HostState = {};

  static getDerivedStateFromError(error: unknown): HostState {
    return { failure: messageOf(error) };
  }

  override componentDidMount(): void {
    void this.load();
  }

  private async load(): Promise<void> {
    const { panel } = this.props;
    try {
      this.setState({ Loaded: await panel.load(), failure: undefined });
    } catch (error) {
      this.setState({ failure: messageOf(error) });
    }
  }

  override render(): ReactNode {
    const { Loaded, failure } = this.state;
    if (failure === undefined) return Loaded && <Loaded />;
    return (
      <Empty action={<Button onClick={() => this.load()}>Try again</Button>}>
        The {this.props.panel.title} panel stopped: {failure}
      </Empty>
    );
  }
}
