import CoreDomain
import CorePresentation
import Foundation

/// Standard input, by line.
enum StandardInput {
    /// Input that never ends a line, such as a binary file, must not fill the memory.
    private static let longestLine = 1_000_000

    /// A terminal that reads by line drops whatever is typed beyond this many bytes.
    #if canImport(Darwin)
        private static let terminalLineCapacity = 1023
    #else
        private static let terminalLineCapacity = 4095
    #endif

    static var isTerminal: Bool { isatty(STDIN_FILENO) == 1 }

    /// Waits for the next line, and returns `nil` at the end of the input.
    static func readLine() throws(Fault) -> String? {
        guard var bytes = try readLineBytes() else { return nil }

        if bytes.count == terminalLineCapacity, isTerminal {
            throw Fault(
                "The terminal cut the line at \(terminalLineCapacity.grouped) bytes, "
                    + "so none of it was entered.",
                remedy: "Use the full screen, or pipe the text to standard input."
            )
        }
        bytes.removeAll { $0 == UInt8(ascii: "\r") }
        return String(decoding: bytes, as: UTF8.self)
    }

    /// Waits for the next line, which a terminal does not show as it is typed.
    static func readHiddenLine(prompt: String = "") throws(Fault) -> String? {
        guard isTerminal else { return try readLine() }

        let earlierHandlers = Signals.protectHiddenInput()
        Terminal.hideInput()
        defer {
            Terminal.restoreInput()
            earlierHandlers.reinstall()
        }

        StandardStream.error.put(prompt)
        return try readLine()
    }

    private static func readLineBytes() throws(Fault) -> [UInt8]? {
        var bytes: [UInt8] = []
        while bytes.count <= longestLine {
            // The end of the input is a negative number.
            guard let byte = UInt8(exactly: getchar()) else { return bytes.isEmpty ? nil : bytes }
            if byte == UInt8(ascii: "\n") {
                return bytes
            }
            bytes.append(byte)
        }
        throw Fault(
            "A line of input is longer than \(longestLine.grouped) bytes, "
                + "so it and the rest were not read.",
            remedy: "Send text with one key or value to a line."
        )
    }
}
