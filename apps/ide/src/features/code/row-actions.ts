import { isOutside } from "@amberdeck/emulator/cart";
import { Download, FilePlus, Info, Pencil, RefreshCw, Trash2, Upload } from "lucide-react";
import type { RowAction } from "./FileRow.tsx";
import { cartActions, fileActions } from "./lazy-actions.ts";

const download = (path: string): RowAction => ({
  label: "Download",
  icon: Download,
  run: async () => (await fileActions()).downloadFile(path),
});

const newFile = (folder: string): RowAction => ({
  label: "New file",
  icon: FilePlus,
  run: async () => (await fileActions()).newFile(folder),
});

const rename = (path: string): RowAction => ({
  label: "Rename",
  icon: Pencil,
  shortcut: "F2",
  run: async () => (await fileActions()).renamePath(path),
});

export function pathActions(path: string, kind: "file" | "folder"): RowAction[] {
  return [
    kind === "file" ? download(path) : newFile(path),
    rename(path),
    { label: "Delete", icon: Trash2, shortcut: "Delete", run: async () => (await fileActions()).deletePath(path) },
  ];
}

/** A cart outside the project is its own original, and its folder is not the project's to rename. */
export function actionsOfCart(place: string, isPacked: boolean): RowAction[] {
  const inFolder: RowAction[] = [
    newFile(`${place}/src`),
    { label: "Add files", icon: Upload, run: async () => (await fileActions()).pickAndAddFiles(place) },
  ];
  const ofCopy: RowAction[] = [
    {
      label: "Update from its original",
      icon: RefreshCw,
      run: async () => (await cartActions()).updateFromOrigin(place),
    },
    rename(place),
  ];
  return [
    { label: "What it offers", icon: Info, run: async () => (await cartActions()).showOffers(place) },
    ...(isPacked ? [download(place)] : inFolder),
    ...(isPacked || isOutside(place) ? [] : ofCopy),
    { label: "Remove", icon: Trash2, shortcut: "Delete", run: async () => (await cartActions()).removeCart(place) },
  ];
}
