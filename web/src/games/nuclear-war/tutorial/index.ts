import type { Lesson, Tutorial } from "../../../shell/game";
import type { NuclearWar } from "../shapes";
import { edition } from "./edition";

const anyMove = (verb: string) => (move: string) => move.startsWith(`${verb} `);

/** An opponent who does nothing for two turns. */
const bystander = { population: 40, hand: ["w10", "w10", "prop5", "polaris"], queue: ["w10", "polaris"] };

const quiz = (key: string, right: number) => ({
  say: key,
  quiz: { answers: [`${key}.a`, `${key}.b`, `${key}.c`], right, because: `${key}.because` },
});

const queue: Lesson<NuclearWar> = {
  id: "queue",
  title: "lesson.queue",
  seat: "p1",
  record: {
    edition,
    position: {
      turn: "p1",
      players: [{ population: 28, hand: ["atlas", "w20", "w10"], queue: ["prop10", "prop5"] }, bystander],
    },
    moves: ["draw prop5"],
  },
  steps: [
    { say: "lesson.queue.goal", point: ["population"] },
    { say: "lesson.queue.queue", point: ["queue"], rule: "N4" },
    { say: "lesson.queue.lay", task: { solution: ["place prop5"], retry: "lesson.queue.retry" } },
    { say: "lesson.queue.aim", task: { solution: ["target p2"] } },
    { say: "lesson.queue.end", point: ["population", "p2"], rule: "knowledge" },
  ],
};

const launch: Lesson<NuclearWar> = {
  id: "launch",
  title: "lesson.launch",
  seat: "p1",
  record: {
    edition,
    position: {
      turn: "p1",
      players: [{ population: 38, hand: ["polaris", "w50", "prop5"], queue: ["atlas", "w20"] }, bystander],
    },
    moves: ["draw prop10"],
  },
  steps: [
    { say: "lesson.launch.pair", point: ["queue"], rule: "N3" },
    {
      say: "lesson.launch.carrier",
      task: { solution: ["place polaris"], retry: "lesson.launch.carrier.retry" },
      after: ["draw prop5", "place prop5", "draw w10"],
    },
    { say: "lesson.launch.warhead", task: { solution: ["place w10"], retry: "lesson.launch.warhead.retry" } },
    { say: "lesson.launch.fire", rule: "N6", task: { solution: ["target p2"] }, after: ["pass", "roll 5 3"] },
    { say: "lesson.launch.war", point: ["status"] },
    quiz("lesson.launch.quiz", 2),
  ],
};

const intercept: Lesson<NuclearWar> = {
  id: "intercept",
  title: "lesson.intercept",
  seat: "p1",
  record: {
    edition,
    position: {
      turn: "p2",
      players: [
        { population: 20, hand: ["anti-p", "anti-a", "w10", "polaris"], queue: ["atlas", "w20"] },
        { ...bystander, carrier: "atlas", queue: ["w20", "polaris"] },
      ],
    },
    moves: ["draw prop5", "place w10", "target p1"],
  },
  steps: [
    {
      say: "lesson.intercept.stop",
      rule: "N6",
      task: { solution: ["intercept anti-a"], retry: "lesson.intercept.retry" },
      after: ["draw w20"],
    },
    { say: "lesson.intercept.end", point: ["hand"] },
  ],
};

const secrets: Lesson<NuclearWar> = {
  id: "secrets",
  title: "lesson.secrets",
  seat: "p1",
  record: {
    edition,
    position: {
      turn: "p1",
      players: [{ population: 33, hand: ["atlas", "w20", "w10"], queue: ["prop5", "prop5"] }, bystander, bystander],
    },
    moves: ["draw kill10"],
  },
  steps: [
    {
      say: "lesson.secrets.play",
      rule: "N5",
      task: { solution: ["secret kill10 p2"], allow: anyMove("secret") },
      after: ["draw skip-self"],
    },
    { say: "lesson.secrets.own", task: { solution: ["secret skip-self"] }, after: ["draw polaris"] },
    { say: "lesson.secrets.end", rule: "N2" },
  ],
};

const bomber: Lesson<NuclearWar> = {
  id: "bomber",
  title: "lesson.bomber",
  seat: "p1",
  record: {
    edition,
    position: {
      turn: "p1",
      war: true,
      players: [
        { population: 25, hand: ["w50", "prop5", "w10"], queue: ["w20", "w20"], carrier: "b70" },
        bystander,
        bystander,
      ],
    },
    moves: ["draw w20"],
  },
  steps: [
    { say: "lesson.bomber.room", point: ["carrier", "queue"], rule: "N6" },
    { say: "lesson.bomber.lay", task: { solution: ["place w10"], retry: "lesson.bomber.retry" } },
    {
      say: "lesson.bomber.drop",
      task: { solution: ["target p3"], allow: anyMove("target") },
      after: ["pass", "roll 2 5"],
    },
    { say: "lesson.bomber.end", point: ["carrier"] },
  ],
};

const retaliation: Lesson<NuclearWar> = {
  id: "retaliation",
  title: "lesson.retaliation",
  seat: "p1",
  record: {
    edition,
    position: {
      turn: "p2",
      war: true,
      players: [
        { population: 6, hand: ["atlas", "w20", "prop5"], queue: ["atlas", "w20"] },
        { population: 12, hand: ["anti-a", "w10"], queue: ["w50", "polaris"], carrier: "saturn" },
      ],
    },
    moves: ["draw prop5", "place w10", "target p1"],
  },
  steps: [
    { say: "lesson.retaliation.brace", task: { solution: ["pass"] }, after: ["roll 3 4"] },
    {
      say: "lesson.retaliation.fire",
      rule: "N7",
      task: { solution: ["fire atlas w20 p2"], retry: "lesson.retaliation.retry" },
      after: ["intercept anti-a", "draw prop5"],
    },
    {
      say: "lesson.retaliation.again",
      task: { solution: ["fire atlas w20 p2"], retry: "lesson.retaliation.retry" },
      after: ["pass", "roll 6 6"],
    },
    quiz("lesson.retaliation.quiz", 1),
  ],
};

const tutorial: Tutorial<NuclearWar> = {
  catalogue: import.meta.glob("./locales/*.json"),
  lessons: [queue, launch, intercept, secrets, bomber, retaliation],
};

export default tutorial;
