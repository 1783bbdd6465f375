// A photo of the owner's board. It is kept in this browser and is no part of the edition, so no request can hold it.
import { useSignal } from "@preact/signals";
import { del, get, set } from "idb-keyval";
import { useEffect, useMemo } from "preact/hooks";
import type { Workspace } from "../../../../editor/form";
import { recall } from "../../../../shell/storage";
import type { Box } from "../../art/geometry";
import { fitted, type Placement } from "./placement";

const key = "sandtable.editor.county-town.photo";
const longestSide = 3000;

interface Picture {
  /** The first release gave its one photo none. */
  id?: number;
  blob: Blob;
  /** Height over width. */
  aspect: number;
}

/** Which photo lies under the map, and how. It is in the draft's history, so that Undo takes back a drag. */
interface Laid {
  id?: number;
  placement: Placement;
}

/** The first release kept the placement apart from the draft. */
const firstLaid = (): Laid => ({
  placement: recall("editor.county-town.placement", { x: 0, y: 0, width: 1000, angle: 0, opacity: 70 }),
});

/** The photos seen since the page was loaded, which Undo can bring back. Only the one on show is stored. */
const seen = new Map<Picture["id"], Picture>();

/** A camera's picture is far larger than tracing needs, and slow to draw. */
async function shrink(file: Blob): Promise<Picture | undefined> {
  const image = await createImageBitmap(file);
  const scale = Math.min(1, longestSide / Math.max(image.width, image.height));
  const canvas = document.createElement("canvas");
  canvas.width = Math.ceil(image.width * scale);
  canvas.height = Math.ceil(image.height * scale);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  image.close();
  const type = file.type === "image/png" ? file.type : "image/jpeg";
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, type));
  return blob ? { id: Date.now(), blob, aspect: canvas.height / canvas.width } : undefined;
}

export function usePhoto(workspace: Workspace) {
  /** The id of the photo in storage; null if there is none, or it has not been read yet. */
  const stored = useSignal<Picture["id"] | null>(null);
  const trouble = useSignal<"unreadable" | "unkept" | undefined>(undefined);
  const laidNow = () => workspace.get<Laid | false>("photo") ?? firstLaid();
  const laid = laidNow();
  const shown = laid ? seen.get(laid.id) : undefined;
  const storedId = stored.value;

  useEffect(() => {
    function found(picture?: Picture) {
      if (!picture) return;
      if (!seen.has(picture.id)) seen.set(picture.id, picture);
      stored.value = picture.id;
    }
    // Where storage is blocked there is no photo to bring back.
    get<Picture>(key).then(found, () => {});
  }, []);

  useEffect(() => {
    if (!laid && storedId !== null) {
      stored.value = null;
      del(key).catch(() => {});
    } else if (shown && shown.id !== storedId) {
      stored.value = shown.id;
      set(key, shown).catch(() => {
        trouble.value = "unkept";
      });
    }
  }, [shown, Boolean(laid), storedId]);

  const picture = useMemo(() => shown && { url: URL.createObjectURL(shown.blob), aspect: shown.aspect }, [shown]);
  useEffect(() => () => picture && URL.revokeObjectURL(picture.url), [picture]);

  return {
    picture,
    trouble: trouble.value,
    placement: (laid || firstLaid()).placement,
    place(change: (now: Placement) => Partial<Placement>, run?: string) {
      const now = laidNow();
      if (now) workspace.set("photo", { ...now, placement: { ...now.placement, ...change(now.placement) } }, run);
    },
    async choose(file: File, over: Box) {
      const chosen = await shrink(file).catch(() => undefined);
      trouble.value = chosen ? undefined : "unreadable";
      if (!chosen) return;
      seen.set(chosen.id, chosen);
      // A reload may come as soon as the photo shows.
      await set(key, chosen).catch(() => {});
      workspace.set("photo", { id: chosen.id, placement: fitted(over, chosen.aspect) });
    },
    remove() {
      trouble.value = undefined;
      workspace.set("photo", false);
    },
  };
}

export type Photo = ReturnType<typeof usePhoto>;
