import { useCallback, useEffect, useState } from "react";
import { type Listed, listProjects } from "../../project/library.ts";

/** The list of projects, and the function that reads it again. */
export function useProjects(): [Listed[], () => void] {
  const [projects, setProjects] = useState<Listed[]>([]);
  const reload = useCallback(() => void listProjects().then(setProjects), []);
  useEffect(reload, [reload]);
  return [projects, reload];
}
