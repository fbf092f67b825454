package dev.marblesmith.verifier.internal.toolchain;

import dev.marblesmith.verifier.internal.process.Executables;
import java.util.List;

final class CppToolchain extends CFamilyToolchain {
    CppToolchain() {
        super("", List.of("gnu++17", "gnu++14", "gnu++20"));
    }

    @Override
    public String title() {
        return "C++";
    }

    @Override
    public List<String> extensions() {
        return List.of(".cpp", ".cc", ".cxx", ".c++");
    }

    @Override
    public List<String> tools() {
        return List.of("g++", "clang++", "c++");
    }

    @Override
    boolean hasSlowHeaders() {
        return true;
    }

    /** Loading the shared C++ library is half of a quick run. The usual linker takes as long to copy it in as that saves. */
    @Override
    List<String> quickLinkFlags() {
        return Executables.find("ld.gold").isPresent()
                ? List.of("-fuse-ld=gold", "-static-libstdc++", "-static-libgcc")
                : List.of();
    }

    @Override
    public boolean ranOutOfMemory(String stderr) {
        return stderr.contains("std::bad_alloc");
    }

    @Override
    public String controlProgram() {
        return "#include <cstdio>\nint main() { std::printf(\"%d\", *new int(2)); }";
    }
}
