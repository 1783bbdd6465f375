import { isText, storedList } from "../storage";

const learned = storedList<string>("learned", isText);

export const hasLearned = (game: string, lesson: string) => learned.value.includes(`${game}/${lesson}`);

export function markLearned(game: string, lesson: string) {
  learned.value = [...new Set([...learned.peek(), `${game}/${lesson}`])];
}

export const hasBegunLessons = (game: string) => learned.value.some((lesson) => lesson.startsWith(`${game}/`));
