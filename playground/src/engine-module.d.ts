declare module "skua-engine" {
  interface EngineModule {
    HEAPU8: Uint8Array;
    HEAPF64: Float64Array;
    UTF8ToString(address: number): string;
    _malloc(size: number): number;
    _free(address: number): void;
    _engine_ask(request: number): number;
    _engine_decode(bytes: number, size: number): number;
    _engine_body_rows(): number;
  }
  export default function createEngine(): Promise<EngineModule>;
}

/** Written by engine/write_api.py. */
declare module "skua-api" {
  const api: unknown;
  export default api;
}
