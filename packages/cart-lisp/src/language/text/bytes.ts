export { detached, fromBytes, fromText, toBytes, toText } from "@amberdeck/runtime/text";
