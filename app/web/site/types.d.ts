// The parts of Emscripten's file system in memory that the page uses.
interface FileNode {
  mode: number;
  usedBytes: number;
  contents: Uint8Array<ArrayBuffer> | null;
  node_ops: Record<string, (node: FileNode, ...rest: never[]) => unknown>;
  stream_ops: {
    write(
      stream: { node: FileNode },
      bytes: Uint8Array,
      offset: number,
      length: number,
      position: number,
      canOwn: boolean,
    ): number;
  };
}

interface MemoryFiles {
  ErrnoError: new (code: number) => Error;
  mkdirTree(path: string): void;
  readdir(path: string): string[];
  lookupPath(path: string): { node: FileNode };
  getPath(node: FileNode): string;
  isDir(mode: number): boolean;
  create(path: string): FileNode;
  unlink(path: string): void;
}

interface Program {
  FS: MemoryFiles;
  callMain(): void;
}

// An entry of the store's index. A file keeps its id, and so its blocks, when it is renamed.
interface StoredFile {
  path: string;
  id: number;
  size: number;
}

// What one transaction does.
interface Changes {
  index?: StoredFile[];
  blocks: { id: number; number: number; bytes: Uint8Array }[];
  // A file's blocks, from that one on.
  removals: { id: number; from: number }[];
}

// Left, top, right, bottom.
type Edges = [number, number, number, number];

interface FieldLook {
  box: Edges;
  text: Edges;
  seen: Edges;
  size: number;
  ink: string;
  label: string;
}

// What a screen reader is told of one item. Its role is ARIA's, or empty for plain text.
interface Control {
  id: string;
  role: string;
  name: string;
  description: string;
  box: Edges;
  focusable: boolean;
  disabled: boolean;
  checked?: boolean;
  // What a field holds, or a chart's figures.
  text?: string;
  range?: [least: number, value: number, most: number];
  parts?: Control[];
}

interface PickedFile {
  name: string;
  bytes: Uint8Array;
  whole: boolean;
}

interface Navigator {
  // Safari on iPhone and iPad: whether this is the Home Screen's app.
  standalone?: boolean;
}

interface WindowEventMap {
  beforeinstallprompt: Event & { prompt(): Promise<unknown> };
}

type StoreCall = "connect" | "takeOwnership" | "readIndex" | "read" | "write" | "probe" | "timesReconnected";
