import "@tilecade/builder";
