export {
  DATA_NESTING,
  DATA_PAIR_BYTES,
  type Data,
  type DataText,
  isDataList,
  isDataText,
  OUTCOME_BYTES,
  SAVED_BYTES,
  showData,
} from "./data.ts";
export {
  type CartState,
  CREDITS_RANGE,
  cartState,
  type DeckState,
  type GoalState,
  lastOutcome,
  type MissionRecord,
  NEW_DECK,
  type Purse,
  REPUTATION_RANGE,
  type StoredSchema,
  savedBytes,
  withCart,
  withInheritedValue,
  withPayment,
  withSavedValue,
} from "./deck-state.ts";
export {
  DeckStateError,
  deckFromJson,
  NewerDeckError,
  readDeck,
  type StoredDeck,
  wholeWithin,
  writeDeck,
} from "./format.ts";
export { changedKeys, type DeckEdit, isSame, withChange, withEdit, withRewind } from "./merge.ts";
export {
  choicesOf,
  type Field,
  type FieldType,
  type FieldValue,
  misfit,
  type Schema,
  showType,
  winOf,
} from "./schema.ts";
