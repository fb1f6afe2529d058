/** One entry of boards.json, which website/install_page.py writes. */
interface InstallableBoard {
  name: string;
  title: string;
  chip: string;
  flashMb: number;
  nativeUsb: boolean;
  octalPsram: boolean;
  /** Of the whole image. Null if the site was built without it. */
  md5: string | null;
}
