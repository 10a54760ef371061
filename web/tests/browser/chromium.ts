import { execSync } from "node:child_process";
import { chromium } from "playwright-core";

export const DEVICES = {
  phone: { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true },
  desktop: { viewport: { width: 1280, height: 800 } },
};

/** The Chromium on PATH, or CHROMIUM=. It draws WebGL without a graphics card. */
export const launchChromium = () =>
  chromium.launch({
    executablePath:
      process.env.CHROMIUM ?? execSync("command -v chromium || command -v google-chrome").toString().trim(),
    args: [
      "--use-angle=swiftshader",
      "--enable-unsafe-swiftshader",
      "--disable-gpu-compositing",
      "--disable-gpu-rasterization",
    ],
  });
