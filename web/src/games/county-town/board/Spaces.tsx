import { useMemo } from "preact/hooks";
import { language, t } from "../../../shell/i18n";
import { HEX } from "../art/geometry";
import type { Sheet } from "../art/sheet";
import { describeSpace, describeUnit } from "../names";
import type { Choices } from "./chooser";
import { unitsIn } from "./situation";

export const spaceElementId = (space: string) => `ct-space-${space}`;

function option(space: { id: string; style: Record<string, string>; words: string }, chosen = false, offer = "") {
  return (
    // biome-ignore lint/a11y/useFocusableInteractive: the list keeps the focus, and points here with aria-activedescendant
    <div
      key={space.id}
      id={spaceElementId(space.id)}
      role="option"
      aria-selected={chosen}
      aria-label={space.words + offer}
      data-space={space.id}
      data-lit={offer ? true : undefined}
      style={space.style}
    />
  );
}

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
    const [comma, zoned, ready] = [t("comma"), t("label.zone"), t("label.ready")];
    const taken = new Set(Object.values(now.positions));
    return grounds.map((ground) => {
      const units = (taken.has(ground.id) ? unitsIn(now, ground.id) : []).flatMap((unit) => [
        describeUnit(layout, view.state, unit),
        now.actors.includes(unit) && ready,
      ]);
      const words = [ground.words, ...units, seat && zone?.includes(ground.id) && zoned];
      const space = { ...ground, words: words.filter(Boolean).join(comma) };
      // Preact passes over an element that it has seen before.
      return { ...space, idle: option(space) };
    });
  }, [grounds, view.state, JSON.stringify(now.positions), now.step, zone]);

  const offers = new Map(
    [...new Set([...lit.values()].map((way) => way.cost))].map((cost) => [
      cost,
      t("comma") + (cost ? t("label.cost", { cost }) : t(now.step === "attack" ? "label.target" : "label.lit")),
    ]),
  );
  const chosen = now.attack?.space ?? now.origin ?? now.look?.space;
  return (
    <div class="ct-spaces">
      {spaces.map(({ idle, ...space }) =>
        lit.has(space.id) || space.id === chosen
          ? option(space, space.id === chosen, lit.has(space.id) ? offers.get(lit.get(space.id)?.cost) : undefined)
          : idle,
      )}
    </div>
  );
}
