import { type ComponentProps, type ReactNode, useEffect, useState } from "react";

/** An `img` of a PNG file's bytes. */
export function Png({ bytes, alt, ...rest }: { bytes: Uint8Array; alt: string } & ComponentProps<"img">): ReactNode {
  const [url, setUrl] = useState<string>();
  useEffect(() => {
    const made = URL.createObjectURL(new Blob([bytes as BlobPart], { type: "image/png" }));
    setUrl(made);
    return () => URL.revokeObjectURL(made);
  }, [bytes]);
  return url && <img src={url} alt={alt} {...rest} />;
}
