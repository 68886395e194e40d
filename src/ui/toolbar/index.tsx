import { mount } from "../shared/mount.tsx";
import { ToolbarPanel } from "./toolbar-panel.tsx";
import "./toolbar.css";

mount(<ToolbarPanel />);
