export { rulesOf } from "../../project/rules.ts";
