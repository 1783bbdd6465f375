import { select } from "d3-selection";
import { type D3ZoomEvent, type ZoomTransform, zoom, zoomIdentity } from "d3-zoom";
import { reducedMotion } from "../../../shell/settings";
import { type Box, centreOf, type Point } from "../art/geometry";
import { SLOP } from "./taps";

const MOST_ZOOM = 2.4;
const GLIDE_MS = 260;

interface Listener {
  /** The camera has come to rest. */
  rested(view: Box): void;
  /** The player is dragging or pinching it. */
  handled(): void;
  /** The stage has another size, so what was in view may no longer be. */
  resized(): void;
}

/**
 * Pans and zooms `world`, which holds the sheet, inside `stage`. A gesture only changes a CSS transform,
 * which costs no layout and no painting; the sheet is drawn again, sharp, when the gesture ends.
 */
export class Camera {
  private readonly behaviour = zoom<HTMLElement, unknown>();
  private readonly observer = new ResizeObserver(() => this.resize());
  private now = zoomIdentity;
  /** Where the glide in progress will end. */
  private goal: ZoomTransform | undefined;
  private drawnScale = 0;
  private frame = 0;
  private hurried = false;
  private size = { width: 1, height: 1 };

  constructor(
    private readonly stage: HTMLElement,
    private readonly world: HTMLElement,
    private readonly sheet: Box,
    private readonly listener: Listener,
  ) {
    this.behaviour
      .clickDistance(SLOP)
      .extent(() => [
        [0, 0],
        [this.size.width, this.size.height],
      ])
      .translateExtent([
        [sheet.x, sheet.y],
        [sheet.x + sheet.width, sheet.y + sheet.height],
      ])
      .on("start", (event: D3ZoomEvent<HTMLElement, unknown>) => event.sourceEvent && this.stopGliding())
      .on("zoom", (event: D3ZoomEvent<HTMLElement, unknown>) => {
        if (event.sourceEvent) this.listener.handled();
        this.place(event.transform);
      })
      .on("end", () => {
        if (this.goal) return;
        this.sharpen();
        this.listener.rested(this.view);
      });
    select(stage).call(this.behaviour).on("dblclick.zoom", null);
    this.measure();
    this.jump(this.aim(centreOf(sheet), 0));
    this.observer.observe(stage);
  }

  close() {
    this.stopGliding();
    this.observer.disconnect();
    select(this.stage).on(".zoom", null);
  }

  get scale(): number {
    return (this.goal ?? this.now).k;
  }

  /** The largest scale at which all of a box is in view. */
  scaleFor(box: Box): number {
    return Math.min(this.size.width / box.width, this.size.height / box.height);
  }

  /** The point of the sheet under a pointer. */
  pointAt(event: { clientX: number; clientY: number }): Point {
    const { left, top } = this.stage.getBoundingClientRect();
    const [x, y] = this.now.invert([event.clientX - left, event.clientY - top]);
    return { x, y };
  }

  /** The part of the sheet that is in view, or will be after the glide. */
  get view(): Box {
    const { x, y, k } = this.goal ?? this.now;
    return { x: -x / k, y: -y / k, width: this.size.width / k, height: this.size.height / k };
  }

  sees(box: Box): boolean {
    const { x, y, width, height } = this.view;
    return (
      box.x >= x - 1 && box.y >= y - 1 && box.x + box.width <= x + width + 1 && box.y + box.height <= y + height + 1
    );
  }

  /** Centres a box, at the given scale or else filling the view. */
  show(box: Box, scale = this.scaleFor(box)) {
    this.stopGliding();
    if (this.hurried || reducedMotion.peek()) this.jump(this.aim(centreOf(box), scale));
    else this.glide(this.aim(centreOf(box), scale));
  }

  /** Makes moves without gliding, unless a glide is under way. */
  atOnce(moves: () => void) {
    this.hurried = !this.goal;
    moves();
    this.hurried = false;
  }

  zoomBy(factor: number) {
    this.show(this.view, this.scale * factor);
  }

  /** The part of the stage that no button covers. The buttons stand on its padding, to the right or below. */
  private clearSize() {
    const { paddingRight, paddingBottom } = getComputedStyle(this.stage);
    return {
      width: Math.max(1, this.stage.clientWidth - (Number.parseFloat(paddingRight) || 0)),
      height: Math.max(1, this.stage.clientHeight - (Number.parseFloat(paddingBottom) || 0)),
    };
  }

  private measure() {
    this.size = this.clearSize();
    this.behaviour.scaleExtent([this.scaleFor(this.sheet), Math.max(MOST_ZOOM, this.scaleFor(this.sheet))]);
  }

  private resize() {
    const { width, height } = this.clearSize();
    if (width === this.size.width && height === this.size.height) return;
    const centre = centreOf(this.view);
    const scale = this.sees(this.sheet) ? 0 : this.scale;
    this.measure();
    if (this.goal) this.goal = this.aim(centre, scale);
    else this.jump(this.aim(centre, scale));
    this.listener.resized();
  }

  private aim(centre: Point, scale: number): ZoomTransform {
    const [least, most] = this.behaviour.scaleExtent();
    const { width, height } = this.size;
    const wanted = zoomIdentity
      .translate(width / 2, height / 2)
      .scale(Math.min(most, Math.max(least, scale)))
      .translate(-centre.x, -centre.y);
    return this.behaviour.constrain()(
      wanted,
      this.behaviour.extent().call(this.stage, null),
      this.behaviour.translateExtent(),
    );
  }

  private jump(to: ZoomTransform) {
    this.behaviour.transform(select(this.stage), to);
  }

  private glide(goal: ZoomTransform) {
    this.goal = goal;
    const from = this.now;
    const start = performance.now();
    const step = () => {
      const to = this.goal ?? goal;
      const time = Math.min(1, (performance.now() - start) / GLIDE_MS);
      const mix = (a: number, b: number) => b + (a - b) * (1 - time) ** 3;
      if (time < 1) this.frame = requestAnimationFrame(step);
      else this.stopGliding();
      this.jump(zoomIdentity.translate(mix(from.x, to.x), mix(from.y, to.y)).scale(mix(from.k, to.k)));
    };
    this.stage.ariaBusy = "true";
    this.frame = requestAnimationFrame(step);
  }

  private stopGliding() {
    cancelAnimationFrame(this.frame);
    this.goal = undefined;
    this.stage.ariaBusy = null;
  }

  private place(transform: ZoomTransform) {
    this.now = transform;
    const [x, y] = transform.apply([this.sheet.x, this.sheet.y]);
    const scale = transform.k / (this.drawnScale || transform.k);
    this.world.style.transform = `translate(${Math.round(x)}px, ${Math.round(y)}px) scale(${scale})`;
  }

  private sharpen() {
    if (this.drawnScale === this.now.k) return;
    this.drawnScale = this.now.k;
    this.world.style.width = `${this.sheet.width * this.drawnScale}px`;
    this.world.style.height = `${this.sheet.height * this.drawnScale}px`;
    this.world.style.setProperty("--ct-pen", Math.min(2.2, Math.max(1, 0.7 / this.drawnScale)).toFixed(1));
    this.place(this.now);
  }
}
