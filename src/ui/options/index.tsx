import { mount } from "../shared/mount.tsx";
import { Dashboard } from "./dashboard.tsx";
import "./options.css";

mount(<Dashboard />);
