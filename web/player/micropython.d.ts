// The build puts MicroPython's WebAssembly build here. This is what the page uses of it.

export function loadMicroPython(options: {
  url: string;
  pystack: number;
  heapsize: number;
}): Promise<{ FS: Flash; pyimport(name: string): Python }>;
