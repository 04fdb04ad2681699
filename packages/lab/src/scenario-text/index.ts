// This is an entry of its own because it needs the editor's parser, which playing does not.
export {
  clausesOfScenario,
  clausesOfStart,
  nameProblem,
  scenarioForm,
  scenarioText,
  seedsEdit,
  seedsProblem,
  settingsFor,
} from "./scenario-text.ts";
