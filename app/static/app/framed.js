// The report is shown inside the app, whose referee it asks.

import { host } from "../host.js";

if (parent.askReferee) host.request = parent.askReferee;
else location.replace("./");
