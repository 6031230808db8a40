import CoreDomain
import Foundation

/// Writes JSON that people can read, and that compares well from day to day.
///
///     try OutputFile.write(JSONWriter.text(of: notes.map(NoteDTO.init)), to: "notes.json")
///
/// The text holds no control code but the line feed, so it is the same printed as in a file.
public enum JSONWriter {
    /// The value as indented JSON with sorted keys, which ends in a line feed.
    public static func text(
        of value: some Encodable,
        keys: JSONEncoder.KeyEncodingStrategy = .useDefaultKeys
    ) throws -> String {
        let encoder = JSONEncoder()
        encoder.outputFormatting = [.prettyPrinted, .sortedKeys, .withoutEscapingSlashes]
        encoder.keyEncodingStrategy = keys
        let json = String(decoding: try encoder.encode(value), as: UTF8.self)
        return escapingControlCodes(in: json) + "\n"
    }

    /// JSON allows some control codes, line separators and direction marks as they are. They would
    /// be replaced on their way to standard output, so they are escaped to survive it.
    private static func escapingControlCodes(in json: String) -> String {
        guard json.unicodeScalars.contains(where: needsEscape) else { return json }

        var escaped = ""
        for scalar in json.unicodeScalars {
            if needsEscape(scalar) {
                escaped += String(format: "\\u%04x", scalar.value)
            } else {
                escaped.unicodeScalars.append(scalar)
            }
        }
        return escaped
    }

    /// The encoder has escaped the control codes before the space, apart from its own line feeds.
    private static func needsEscape(_ scalar: Unicode.Scalar) -> Bool {
        scalar > "~" && scalar.isControlCode
    }
}
