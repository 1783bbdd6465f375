import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";

export interface Loaded<T> {
  value?: T;
  error?: unknown;
  retry(): void;
}

/** Loads something when a component appears, and again when `inputs` change. */
export function useLoaded<T>(load: () => Promise<T>, inputs: unknown[]): Loaded<T> {
  const [attempt, setAttempt] = useState(0);
  const pending = useMemo(load, [...inputs, attempt]);
  // It may fail before the effect listens.
  pending.catch(() => {});
  const [result, setResult] = useState<{ of: Promise<T>; value?: T; error?: unknown }>();
  useLayoutEffect(() => {
    let wanted = true;
    pending.then(
      (value) => wanted && setResult({ of: pending, value }),
      (error) => wanted && setResult({ of: pending, error }),
    );
    return () => {
      wanted = false;
    };
  }, [pending]);
  return { ...(result?.of === pending ? result : {}), retry: () => setAttempt(attempt + 1) };
}

/** Runs what a button asks for, once at a time, and keeps its failure to be shown. */
export function useAction() {
  const [state, setState] = useState<{ busy: boolean; error?: unknown }>({ busy: false });
  async function run(action: () => Promise<unknown>) {
    if (state.busy) return;
    setState({ busy: true });
    try {
      await action();
      setState({ busy: false });
    } catch (error) {
      setState({ busy: false, error });
    }
  }
  return { ...state, run };
}

export function useTitle(title: string) {
  useEffect(() => {
    document.title = title ? `${title} · Sandtable` : "Sandtable";
  }, [title]);
}
