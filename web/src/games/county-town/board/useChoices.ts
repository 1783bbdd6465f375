import { useRef, useState } from "preact/hooks";
import { useUnsent } from "../../../shell/unsent";
import type { Props } from "../types";
import { type Choice, NO_CHOICE, openingChoice, restored } from "./choice";
import { Choices, type Effects } from "./chooser";
import { isDeciding, type Look, situationOf } from "./situation";

/** Holds the player's choice for as long as its decision lasts, over a reload and Back too. */
export function useChoices(props: Props): Choices {
  const { state, moves: made } = props.view;
  const settingUp = state.step === "place";
  const decision = settingUp ? `set-up ${state.group}` : `${state.step} ${made}`;
  // A set-up is kept under its own name even when confirmed, so that Undo brings back the arrangement.
  const [kept, keep] = useUnsent<Choice & { decision: string }>(props.place, settingUp ? decision : "choice");
  const [looked, setLooked] = useState<Look & { decision: string }>();
  // Several moves sent as one pass through decisions that are not to be shown. The choice stays on the map meanwhile.
  const [sending, setSending] = useState<Choice>();

  const choice = isDeciding(props)
    ? (kept?.decision === decision && restored(props, kept)) || openingChoice(props)
    : NO_CHOICE;
  const now = sending
    ? situationOf({ ...props, interactive: false }, sending)
    : situationOf(props, choice, looked?.decision === decision ? looked : undefined);

  // "Next" goes on from the last unit or target chosen in this step of this phase, though that one has now acted.
  const latest = useRef<Record<string, string>>({});
  const round = `${state.turn} ${state.phase} ${now.step}`;
  const chosen = now.attack?.space ?? now.choice.units[0];
  if (chosen) latest.current[round] = chosen;

  const present = useRef({ props, kept });
  present.current = { props, kept };
  const send: Effects["send"] = async (moves, question) => {
    if (question && !(await props.confirm(question.text, question.agree, moves[0]))) return;
    // A time limit or an undo may have ended the decision while the question was open.
    const { view, interactive, play } = present.current.props;
    if (!interactive || view.moves !== made || view.state.step !== state.step) return;
    if (moves.length > 1) setSending({ units: [], moves });
    const accepted = await play(...moves).finally(() => setSending(undefined));
    // Undo must not bring back an attack that it calls off.
    if (accepted && !settingUp && present.current.kept?.decision === decision) keep(undefined);
  };

  return new Choices(now, {
    setChoice(next) {
      setLooked(undefined);
      keep({ ...next, decision });
    },
    setLook: (look) => setLooked(look && { ...look, decision }),
    send,
    latest: latest.current[round] ?? "",
  });
}
