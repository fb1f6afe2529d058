// As much of esptool-js as the page uses. The build puts the library here, from npm.

export class Transport {
  constructor(port: SerialPort, tracing: boolean);
  read(patienceMs: number): Promise<Uint8Array>;
  disconnect(): Promise<void>;
}

export class ESPLoader {
  constructor(options: { transport: Transport; baudrate: number });
  chip: { CHIP_NAME: string; getChipFeatures(loader: ESPLoader): Promise<string[]> };
  main(): Promise<string>;
  detectFlashSize(): Promise<string | undefined>;
  readFlash(address: number, size: number): Promise<Uint8Array>;
  eraseFlash(): Promise<unknown>;
  writeFlash(options: {
    fileArray: { address: number; data: Uint8Array }[];
    flashSize: "keep";
    flashMode: "keep";
    flashFreq: "keep";
    compress: boolean;
    reportProgress(file: number, written: number, total: number): void;
  }): Promise<void>;
  flashMd5sum(address: number, size: number): Promise<string>;
  after(mode: "hard_reset"): Promise<void>;
}
