import "./editor.css";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { type EditorContext, loadEditor, useEditor } from "../../editor/index.ts";
import { useProject } from "../../project/index.ts";
import { Empty, messageOf } from "../../widgets/index.ts";
import { useLayout, WordedCommand } from "../../workbench/index.ts";
import { Split } from "../../workbench/Split.tsx";
import { FileTree } from "./FileTree.tsx";
import { Preview } from "./Preview.tsx";

function FileView(): ReactNode {
  const place = useRef<HTMLDivElement>(null);
  const [context, setContext] = useState<EditorContext>();
  const [notice, setNotice] = useState("Loading the editor…");
  const file = useEditor((state) => state.file);
  const binary = useProject(({ project }) => file && context && !context.modelOf(file) && project?.files.get(file));
  useEffect(() => {
    loadEditor().then(
      (loaded) => {
        const host = loaded.editor.getContainerDomNode();
        if (host.parentNode !== place.current) place.current?.append(host);
        setContext(loaded);
      },
      (error) => setNotice(`The editor did not load. Reload the page to try again. ${messageOf(error)}`),
    );
  }, []);
  return (
    <>
      {!context && <Empty>{notice}</Empty>}
      {context && !file && <Empty>Choose a file to edit it.</Empty>}
      {file && binary && <Preview path={file} bytes={binary} />}
      <div ref={place} className="editor-place" hidden={!context || !file || Boolean(binary)} />
    </>
  );
}

export function EditorPanel(): ReactNode {
  const file = useEditor((state) => state.file);
  const filesShown = useLayout((layout) => layout.filesShown);
  return (
    <Split
      pane="files"
      side="left"
      label="Width of the file list"
      usual={170}
      least={[120, 180]}
      sized={filesShown && <FileTree />}
    >
      <div className="editor-pane">
        <div className="toolbar">
          <WordedCommand command="editor.files" aria-pressed={filesShown}>
            Files
          </WordedCommand>
          <h2 className="editor-path mono grow truncate">{file ?? "No file"}</h2>
        </div>
        <FileView />
      </div>
    </Split>
  );
}
