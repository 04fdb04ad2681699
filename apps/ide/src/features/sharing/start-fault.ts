import { CartError, type CartFiles, placeText, readCart } from "@amberdeck/emulator/cart";
import { Session } from "@amberdeck/emulator/session";

/** Why a fresh load of the cart fails, if it does. The running deck cannot tell, since it keeps the last good code. */
export async function startFault(files: CartFiles, scenario?: string): Promise<string | undefined> {
  try {
    const { error } = new Session(await readCart(files), { scenario, painting: false }).start();
    return error ? `${placeText(error)}: ${error.message}` : undefined;
  } catch (error) {
    if (error instanceof CartError) return `${placeText(error)}: ${error.message}`;
    throw error;
  }
}
