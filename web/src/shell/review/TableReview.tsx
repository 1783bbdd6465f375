import { mayShow } from "../gate";
import { heldSeats } from "../memory";
import { PendingPage } from "../ui/Failure";
import { useLoaded } from "../ui/hooks";
import { tableSubject } from "./load";
import { Review } from "./Review";

export default function TableReview({ id }: { id: string }) {
  // When the gate closes, all that was loaded through it goes.
  const shown = heldSeats(id).filter(({ seat }) => mayShow(id, seat));
  const subject = useLoaded(() => tableSubject(id), [id, shown.map(({ seat }) => seat).join()]);
  return subject.value ? <Review subject={subject.value} /> : <PendingPage of={subject} />;
}
