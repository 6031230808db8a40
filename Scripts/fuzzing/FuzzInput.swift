import CoreFiles
import Foundation

/// The bytes that the fuzzer has made up, in the forms that readers take.
struct FuzzInput {
    /// Where a harness may write.
    static let folder = setting("FUZZ_FOLDER")

    /// A few packed bytes can unpack to this much, which must fit the fuzzer's time and memory.
    private static let megabytes = 1

    let bytes: [UInt8]

    var text: String { String(decoding: bytes, as: UTF8.self) }

    var file: InputFile { file(named: "input") }

    func file(named name: String) -> InputFile {
        InputFile(name, holding: bytes, megabytes: Self.megabytes)
    }

    /// Writes the bytes to the disk for a reader that takes only a path, and returns that path.
    func saved(as name: String) throws -> String {
        let path = "\(Self.folder)/\(name)"
        try Data(bytes).write(to: URL(filePath: path))
        return path
    }

    /// Picks by the input's length, so that all choices are tried and a failure repeats.
    func pick<Choice>(from choices: [Choice]) -> Choice {
        choices[bytes.count % choices.count]
    }
}
