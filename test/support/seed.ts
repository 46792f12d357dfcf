import fc from "fast-check";

fc.configureGlobal({ seed: Number(process.env.STOLIK_TEST_SEED ?? 2003) });
