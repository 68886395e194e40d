import type { Status } from "../../app/protocol.ts";
import type { Location } from "../shared/place.ts";

export interface PageProps {
  status: Status;
  here: Location;
}
