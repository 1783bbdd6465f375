import { t } from "../../../shell/i18n";
import type { MapControls } from "./useMap";

function Tool({ name, icon, onClick }: { name: string; icon: string; onClick(): void }) {
  return (
    <button
      type="button"
      class={`ct-tool ct-tool-${name}`}
      title={t(`tool.${name}`)}
      aria-label={t(`tool.${name}`)}
      onClick={onClick}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={icon} />
      </svg>
      <span aria-hidden="true">{t(`tool.${name}.short`)}</span>
    </button>
  );
}

export function Tools({ map, openTable }: { map: MapControls; openTable(): void }) {
  return (
    <div class="ct-tools">
      {map.atTown ? (
        <Tool name="map" icon="M12 2.5l8.2 4.8v9.4L12 21.5l-8.2-4.8V7.3z" onClick={map.jump} />
      ) : (
        <Tool name="town" icon="M3 20V5h4v3h3V5h4v3h3V5h4v15h-6v-4a3 3 0 0 0-6 0v4z" onClick={map.jump} />
      )}
      <Tool name="all" icon="M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14m6-12v14" onClick={map.showAll} />
      <Tool name="out" icon="M5 12h14" onClick={map.zoomOut} />
      <Tool name="in" icon="M5 12h14m-7-7v14" onClick={map.zoomIn} />
      <Tool name="table" icon="M3 5h18v14H3zm0 5h18M3 14.5h18M9 5v14m6-14v14" onClick={openTable} />
    </div>
  );
}
