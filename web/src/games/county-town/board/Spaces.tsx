import { useMemo } from "preact/hooks";
import { language, t } from "../../../shell/i18n";
import { HEX } from "../art/geometry";
import type { Sheet } from "../art/sheet";
import { describeSpace, describeUnit } from "../names";
import { actors, unitsIn } from "./selection";
import type { Choices } from "./useChoices";

export const spaceElementId = (space: string) => `ct-space-${space}`;

/** An unseen element over each space, which names it and all that is in it for a screen reader. */
export function Spaces({ sheet, choices }: { sheet: Sheet; choices: Choices }) {
  const { now, lit } = choices;
  const { layout, view, seat } = now.props;
  const { box } = sheet;

  const grounds = useMemo(
    () =>
      layout.spaces.map((space) => {
        const { x, y } = sheet.spaces.get(space.id) ?? sheet.town;
        const style = {
          left: `${((x - HEX / 2 - box.x) / box.width) * 100}%`,
          top: `${((y - 27 - box.y) / box.height) * 100}%`,
          width: `${(HEX / box.width) * 100}%`,
          height: `${(54 / box.height) * 100}%`,
        };
        return { id: space.id, style, words: describeSpace(layout, space) };
      }),
    [sheet, layout, language.value],
  );

  const zone = view.help?.zones[seat === "japan" ? "china" : "japan"];
  const spaces = useMemo(() => {
    const able = actors(now);
    const [comma, zoned, ready] = [t("comma"), t("label.zone"), t("label.ready")];
    const taken = new Set(Object.values(now.positions));
    return grounds.map((ground) => {
      const units = (taken.has(ground.id) ? unitsIn(now, ground.id) : []).flatMap((unit) => [
        describeUnit(layout, view.state, unit),
        able.includes(unit) && ready,
      ]);
      const words = [ground.words, ...units, seat && zone?.includes(ground.id) && zoned];
      return { ...ground, words: words.filter(Boolean).join(comma) };
    });
  }, [grounds, view.state, now.draft, now.step, zone]);

  const offer = (space: string) => {
    const cost = lit.get(space);
    return (
      t("comma") +
      (cost === undefined ? t(now.step === "attack" ? "label.target" : "label.lit") : t("label.cost", { cost }))
    );
  };
  return (
    <div class="ct-spaces">
      {spaces.map(({ id, style, words }) => (
        // biome-ignore lint/a11y/useFocusableInteractive: the list keeps the focus, and points here with aria-activedescendant
        <div
          key={id}
          id={spaceElementId(id)}
          role="option"
          aria-selected={id === (now.attack?.space ?? now.space)}
          aria-label={lit.has(id) ? words + offer(id) : words}
          data-space={id}
          data-lit={lit.has(id) || undefined}
          style={style}
        />
      ))}
    </div>
  );
}
