import "./inspector.css";

export { DeckPanel } from "./DeckPanel.tsx";
export { EventsPanel } from "./EventsPanel.tsx";
export { GlobalsPanel } from "./GlobalsPanel.tsx";
export { InspectorPanel } from "./InspectorPanel.tsx";
export { OutcomesPanel } from "./OutcomesPanel.tsx";
export { TunablesPanel } from "./TunablesPanel.tsx";
