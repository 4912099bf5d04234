// Clocks the system and shows its UART, until a line says PASS or FAIL.

#include <iostream>
#include <string>

#include "Vsystem.h"

const long MOST_CYCLES = 20'000'000;

int main() {
    Vsystem system;
    std::string line;
    system.serial_source_ready = true;
    for (long cycle = 0; cycle < MOST_CYCLES; cycle++) {
        system.sys_clk = 0, system.eval();
        if (system.serial_source_valid) line += system.serial_source_data;
        system.sys_clk = 1, system.eval();
        if (line.empty() || line.back() != '\n') continue;
        std::cout << "cycle " << cycle << ": " << line << std::flush;
        if (line == "PASS\n" || line == "FAIL\n") return line == "FAIL\n";
        line.clear();
    }
    std::cout << "FAIL: no end after " << MOST_CYCLES << " cycles\n";
    return 1;
}
