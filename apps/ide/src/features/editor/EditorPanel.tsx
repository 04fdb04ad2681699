import { type ReactNode, useEffect, useRef, useState } from "react";
import { loadEditor, useEditor } from "../../editor/index.ts";
import { Empty, messageOf } from "../../widgets/index.ts";

export function EditorPanel(): ReactNode {
  const place = useRef<HTMLDivElement>(null);
  const [notice, setNotice] = useState<string | undefined>("Loading the editor…");
  const file = useEditor((state) => state.file);
  useEffect(() => {
    loadEditor().then(
      ({ editor }) => {
        place.current?.append(editor.getContainerDomNode());
        setNotice(undefined);
      },
      (error) => setNotice(`The editor did not load. Reload the page to try again. ${messageOf(error)}`),
    );
  }, []);
  return (
    <div className="editor-pane">
      <div className="toolbar mono">{file}</div>
      {notice && <Empty>{notice}</Empty>}
      <div ref={place} className="editor-place" hidden={notice !== undefined} />
    </div>
  );
}
