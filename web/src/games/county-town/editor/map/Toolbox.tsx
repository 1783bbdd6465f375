import { useId } from "preact/hooks";
import { t } from "../../../../shell/i18n";
import { hexPath } from "../../art/geometry";
import { type Tool, tools } from "./tools";

const peaks = (count: number) =>
  Array.from({ length: count }, (_, index) => `M${(index - count / 2) * 18} 9l9-18 9 18z`).join("");

/** For each tool, what is drawn solid and what in lines. */
const signs: Record<Tool, [solid: string, lines?: string]> = {
  plain: [""],
  hills1: [peaks(1)],
  hills2: [peaks(2)],
  hills3: [peaks(3)],
  road: ["", "M-30 8Q0-16 30-2"],
  unroad: ["", "M-30 6l12-7M18-4l12 3M-10-14l20 20M10-14l-20 20"],
  villages: ["M-18-14h15v11h-15zM3-17h12v16H3zM-10 4h19v12h-19z"],
  entries: ["M-6-22h12v18h12L0 20-18-4h12z"],
  town: ["M-20 16v-32h8v8h8v-8h8v8h8v-8h8v32H6V2H-6v14z"],
  start: ["", "M-18-13h36v26h-36zl36 26m0-26l-36 26"],
  edge: ["", "M-22 0h44M-12-10l-10 10 10 10M12-10l10 10-10 10"],
  photo: ["", "M-20-11h10l4-6H6l4 6h10v27h-40zM-7 2a7 7 0 1 0 14 0a7 7 0 1 0-14 0"],
};

export function Toolbox({ tool, onTake }: { tool: Tool; onTake(tool: Tool): void }) {
  const name = useId();
  return (
    <fieldset class="ct-ed-tools">
      <legend class="visually-hidden">{t("brush.title")}</legend>
      {tools.map((each) => (
        <label key={each}>
          <input type="radio" name={name} checked={each === tool} onChange={() => onTake(each)} />
          <span>
            <svg class={`ct-ed-sign ct-ed-${each}-sign`} viewBox="-38 -38 76 76" aria-hidden="true">
              <path d={hexPath({ x: 0, y: 0 })} />
              <path d={signs[each][0]} />
              <path d={signs[each][1]} />
            </svg>
            {t(`brush.${each}`)}
          </span>
        </label>
      ))}
    </fieldset>
  );
}
