import fc from "fast-check";

export const SEED = Number(process.env.STOLIK_TEST_SEED ?? 2003);

fc.configureGlobal({ seed: SEED });
