import AxeBuilder from "@axe-core/playwright";
import type { Page } from "@playwright/test";

/** What axe finds wrong with a page. Its usual mode opens another page, only to reach frames of other origins. */
export async function violationsOn(page: Page) {
  return (
    await new AxeBuilder({ page })
      .setLegacyMode()
      .options({ resultTypes: ["violations"] })
      .analyze()
  ).violations;
}
