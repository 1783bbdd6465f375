import type { Lesson, LessonStep, Tutorial } from "../../../shell/game";
import type { CountyTown } from "../types";
import edition from "./edition.json";

type Step = LessonStep<CountyTown>;

interface Position {
  turn?: number;
  phase: string;
  units: Record<string, string>;
}

/** Beside units and spaces, a step may point at "victory" or "zones"; "no-odds" hides the answer to a quiz.
 * A step's `say` and a quiz's texts are written here without the lesson's prefix. */
function lesson(
  id: string,
  position: Position,
  steps: Step[],
  more: { seat?: string; moves?: string[] } = {},
): Lesson<CountyTown> {
  const key = (name: string) => `lesson.${id}.${name}`;
  return {
    id,
    title: `lesson.${id}`,
    seat: more.seat ?? "china",
    record: { edition, position, moves: more.moves },
    steps: steps.map(({ quiz, ...step }) => ({
      ...step,
      say: key(step.say),
      quiz: quiz && { ...quiz, answers: quiz.answers.map(key), because: key(quiz.because) },
    })),
  };
}

const make = (...solution: string[]) => ({ solution });
const attempt = (move: string) => ({ solution: [move], refused: true });

const lessons = [
  lesson("goal", { phase: "china-move", units: { bn1: "D9", raiders: "TC", puppet1: "TW", ija1: "TE" } }, [
    { say: "aim", point: ["victory", "raiders"], rule: "C10" },
    { say: "counter", point: ["bn1"], rule: "C2" },
    { say: "move", point: ["bn1", "F11"], rule: "C6", task: make("move bn1 F11") },
    { say: "inset", point: ["F11", "TW"], rule: "C1" },
    { say: "end", rule: "C5", task: make("end") },
  ]),
  lesson("ground", { phase: "china-move", units: { gun: "E8", cav: "B3", bn1: "E9", new1: "F9", raiders: "TC" } }, [
    { say: "hills", point: ["gun", "E6"], rule: "C1", task: attempt("move gun E6") },
    { say: "road", point: ["cav", "C7"], rule: "C1", task: make("move cav C7") },
    { say: "stack", point: ["gun", "E9"], rule: "C2", task: make("move gun E9") },
    { say: "regiment", point: ["new1"], rule: "C2" },
  ]),
  lesson("zones", { phase: "china-move", units: { relief1: "D13", bn3: "G14", militia1: "E14", raiders: "TC" } }, [
    { say: "zone", point: ["zones", "relief1"], rule: "C3" },
    { say: "block", point: ["bn3", "E13"], rule: "C6", task: make("move bn3 E13") },
    { say: "slide", point: ["militia1", "D14"], rule: "C6", task: attempt("move militia1 D14") },
    { say: "screen", point: ["zones"] },
  ]),
  lesson("fight", { phase: "china-combat", units: { bn1: "F11", bn2: "F11", puppet1: "TW", raiders: "TC" } }, [
    { say: "sum", point: ["F11", "TW"], rule: "C7" },
    { say: "attack", point: ["TW"], rule: "C7", task: make("attack TW bn1", "join bn2", "fight"), after: ["roll 5"] },
    { say: "advance", point: ["TW"], rule: "C8", task: make("advance bn1") },
    { say: "stay", rule: "C8", task: make("stay") },
    { say: "tip" },
  ]),
  lesson(
    "shell",
    {
      phase: "china-combat",
      units: { bn3: "H13", gun: "H13", hq: "G13", cav: "H12", ija2: "TE", raiders: "TC", police: "TC" },
    },
    [
      { say: "attack", point: ["TE"], rule: "C7", task: make("attack TE bn3", "join gun", "fight") },
      { say: "fire", rule: "C7", task: make("shell"), after: ["roll 3", "disrupt ija2"] },
      { say: "trapped", point: ["TNE", "TSE", "TC"], rule: "C8" },
      { say: "tip", point: ["ija2"], rule: "C9" },
    ],
  ),
  lesson(
    "japan",
    { turn: 6, phase: "japan-move", units: { relief6: "I15", bn1: "TW", bn2: "TC", gun: "F11" } },
    [
      { say: "aim", point: ["victory", "relief6"], rule: "C10" },
      { say: "slip", point: ["relief6", "TE"], rule: "C3", task: make("move relief6 TE") },
      { say: "end", rule: "C5", task: make("end", "end") },
      { say: "moral", point: ["victory"] },
    ],
    { seat: "japan" },
  ),
  lesson("quiz-move", { phase: "china-move", units: { guerrilla1: "D4", relief1: "C3", raiders: "TC" } }, [
    {
      say: "ask",
      point: ["zones", "guerrilla1", "C4"],
      rule: "C6",
      quiz: { answers: ["direct", "round", "no"], right: 2, because: "because" },
    },
    { say: "try", point: ["guerrilla1", "D5"], task: make("move guerrilla1 D5") },
  ]),
  lesson(
    "quiz-fight",
    { phase: "japan-combat", units: { gun: "F11", hq: "F11", puppet1: "TW", raiders: "TC" } },
    [
      {
        say: "ask",
        point: ["no-odds"],
        rule: "C7",
        quiz: { answers: ["zero", "one", "two"], right: 2, because: "because" },
      },
      // Asked before the roll, since the dock and the log then spell the result out.
      {
        say: "result",
        point: ["no-odds"],
        rule: "C8",
        quiz: { answers: ["hit", "lost", "back"], right: 0, because: "meaning" },
      },
      { say: "fire", task: make("shell"), after: ["roll 1", "disrupt puppet1"] },
      { say: "done" },
    ],
    { moves: ["attack F11 puppet1", "fight"] },
  ),
];

const tutorial: Tutorial<CountyTown> = { catalogue: import.meta.glob("./locales/*.json"), lessons };

export default tutorial;
