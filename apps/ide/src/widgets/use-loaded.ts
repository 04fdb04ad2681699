import { useEffect, useState } from "react";
import { messageOf } from "./toast.ts";

export interface Loaded<T> {
  readonly value?: T;
  readonly problem?: string;
  /** What is here came from an earlier `load`, or nothing has come yet. */
  readonly pending: boolean;
}

/** What `load` gave last. It runs again when it is another function, and an answer that comes late is dropped. */
export function useLoaded<T>(load: () => Promise<T>): Loaded<T> {
  const [last, setLast] = useState<{ load?: unknown; value?: T; problem?: string }>({});
  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setLast({ load, value }),
      (error) => wanted && setLast({ load, problem: messageOf(error) }),
    );
    return () => {
      wanted = false;
    };
  }, [load]);
  return { value: last.value, problem: last.problem, pending: last.load !== load };
}
