// A photo of the owner's board. It is kept in this browser and is no part of the draft, so no request can hold it.
import { useSignal } from "@preact/signals";
import { del, get, set } from "idb-keyval";
import { useEffect } from "preact/hooks";
import { stored } from "../../../../shell/storage";
import type { Box } from "../../art/geometry";
import type { Placement } from "./placement";

const key = "sandtable.editor.county-town.photo";
const longestSide = 3000;

const placement = stored<Placement>("editor.county-town.placement", { x: 0, y: 0, width: 1000, angle: 0, opacity: 70 });

interface Picture {
  url: string;
  /** Height over width. */
  aspect: number;
}

interface Kept {
  blob: Blob;
  aspect: number;
}

/** A camera's picture is far larger than tracing needs, and slow to draw. */
async function shrink(file: Blob): Promise<Kept> {
  const image = await createImageBitmap(file);
  const scale = Math.min(1, longestSide / Math.max(image.width, image.height));
  const canvas = new OffscreenCanvas(Math.ceil(image.width * scale), Math.ceil(image.height * scale));
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  image.close();
  const type = file.type === "image/png" ? file.type : "image/jpeg";
  return { blob: await canvas.convertToBlob({ type }), aspect: canvas.height / canvas.width };
}

export function usePhoto() {
  const picture = useSignal<Picture | undefined>(undefined);
  const trouble = useSignal<"unreadable" | "unkept" | undefined>(undefined);

  function show(kept?: Kept) {
    URL.revokeObjectURL(picture.peek()?.url ?? "");
    picture.value = kept && { url: URL.createObjectURL(kept.blob), aspect: kept.aspect };
  }

  useEffect(() => {
    // Where storage is blocked there is no photo to bring back.
    get<Kept>(key).then(show, () => {});
    return () => show();
  }, []);

  return {
    picture: picture.value,
    trouble: trouble.value,
    placement: placement.value,
    place(change: (now: Placement) => Partial<Placement>) {
      placement.value = { ...placement.peek(), ...change(placement.peek()) };
    },
    async choose(file: File, over: Box) {
      const kept = await shrink(file).catch(() => undefined);
      trouble.value = kept ? undefined : "unreadable";
      if (!kept) return;
      placement.value = {
        x: over.x + over.width / 2,
        y: over.y + over.height / 2,
        width: over.width,
        angle: 0,
        opacity: 70,
      };
      await set(key, kept).catch(() => {
        trouble.value = "unkept";
      });
      show(kept);
    },
    remove() {
      show();
      trouble.value = undefined;
      del(key).catch(() => {});
    },
  };
}

export type Photo = ReturnType<typeof usePhoto>;
