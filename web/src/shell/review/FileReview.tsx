import { PendingPage } from "../ui/Failure";
import { useLoaded } from "../ui/hooks";
import { fileSubject } from "./load";
import OpenRecord from "./OpenRecord";
import { Review } from "./Review";

export default function FileReview({ id }: { id: string }) {
  const subject = useLoaded(() => fileSubject(id), [id]);
  if (subject.value === null) return <OpenRecord missing />;
  return subject.value ? <Review subject={subject.value} /> : <PendingPage of={subject} />;
}
