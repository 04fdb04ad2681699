import type { Browser, CDPSession } from "@playwright/test";

/**
 * A tab that Playwright does not manage. Playwright makes each of its own pages believe that it is in front and has the
 * focus, so only such a tab can really be hidden.
 */
export class PlainTab {
  private calls = 0;

  private constructor(
    private readonly browser: CDPSession,
    private readonly targetId: string,
    private readonly sessionId: string,
  ) {}

  /** It opens in front of the other plain tabs. */
  static async open(browser: Browser, url: string): Promise<PlainTab> {
    const session = await browser.newBrowserCDPSession();
    const { targetId } = await session.send("Target.createTarget", { url });
    const { sessionId } = await session.send("Target.attachToTarget", { targetId, flatten: false });
    return new PlainTab(session, targetId, sessionId);
  }

  /** Calls a method of the DevTools protocol. */
  send(method: string, params: object = {}) {
    const id = ++this.calls;
    return new Promise((resolve, reject) => {
      const hear = ({ message }) => {
        const answer = JSON.parse(message);
        if (answer.id !== id) return;
        this.browser.off("Target.receivedMessageFromTarget", hear);
        resolve(answer.result);
      };
      this.browser.on("Target.receivedMessageFromTarget", hear);
      const message = JSON.stringify({ id, method, params });
      this.browser.send("Target.sendMessageToTarget", { sessionId: this.sessionId, message }).catch(reject);
    });
  }

  /** Gives undefined if it throws, as it may while the page loads. */
  async evaluate(work: () => unknown) {
    const params = { expression: `(${work})()`, awaitPromise: true, returnByValue: true };
    const answer = await this.send("Runtime.evaluate", params);
    return answer?.exceptionDetails ? undefined : answer?.result.value;
  }

  async [Symbol.asyncDispose]() {
    await this.browser.send("Target.closeTarget", { targetId: this.targetId });
  }
}
