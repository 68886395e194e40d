import { WHITE } from "./colour";

const UNSET = -1;

/** What a tag changes of the look around it. */
export class LookChange {
  removes: bool = false;
  /** Each is 0, 1 or UNSET. */
  isInvisible: i32 = UNSET;
  isTiny: i32 = UNSET;
  colour: string | null = null;
  background: string | null = null;
}

/** What decides whether text can be seen. Children inherit it, and may override all but `isRemoved`. */
export class Look {
  isRemoved: bool = false;
  isInvisible: bool = false;
  isTiny: bool = false;
  /** "" is unknown. */
  colour: string = "";
  background: string = WHITE;

  get isHidden(): bool {
    const blendsIn = this.colour === this.background && this.colour !== "";
    return this.isRemoved || this.isInvisible || this.isTiny || blendsIn;
  }

  changedBy(change: LookChange): Look {
    const colour = change.colour;
    const background = change.background;
    const look = new Look();
    look.isRemoved = this.isRemoved || change.removes;
    look.isInvisible = change.isInvisible === UNSET ? this.isInvisible : change.isInvisible === 1;
    look.isTiny = change.isTiny === UNSET ? this.isTiny : change.isTiny === 1;
    look.colour = colour === null ? this.colour : colour;
    look.background = background === null ? this.background : background;
    return look;
  }

  onUnknownBackground(): Look {
    const change = new LookChange();
    change.background = "";
    return this.changedBy(change);
  }
}
