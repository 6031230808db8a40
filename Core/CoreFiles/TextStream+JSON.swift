import CoreDomain
import Foundation

extension TextStream {
    /// The first two signs of an object or an array of records.
    private static let jsonOpenings = ["{\"", "{}", "[{", "[]", "[[", "[\""]
    /// Callers keep what they read in memory, so there has to be a bound.
    private static let mostRecords = 2_000_000
    /// This many bad records are always put up with. Beyond that, half must be good.
    private static let toleratedBadRecords = 10_000

    /// Whether the text starts as a JSON object, or an array of them, does.
    public func looksLikeJSON() throws(Fault) -> Bool {
        let signs = try peek().lazy.filter { !$0.isBlank }
        let opening = String(decoding: Array(signs.prefix(2)), as: UTF8.self)
        return Self.jsonOpenings.contains(opening)
    }

    /// Decodes an array of records, one object, or an object on each line. A bad record does not
    /// spoil the others.
    ///
    ///     try stream.forEachRecord(of: FilmDTO.self) { record, number in
    ///         switch record {
    ///         case .value(let film):
    ///             films.append(film)
    ///         case .unreadable(let reason):
    ///             skipped.append("Record \(number): \(reason)")
    ///         }
    ///     }
    ///
    /// Records are numbered from 1. The file is refused when it ends inside an array, nests deeper
    /// than 64 levels, has a record over 20 MB or more than 2,000,000 records, or when over 10,000
    /// and most of its records are bad.
    public func forEachRecord<Value: Decodable>(
        of type: Value.Type,
        _ body: (JSONRecord<Value>, _ number: Int) throws -> Void
    ) throws {
        let decoder = JSONDecoder()
        var count = 0
        var badCount = 0

        try forEachUndecodedRecord { bytes in
            let record = JSONRecord<Value>(decoding: bytes, with: decoder)
            count += 1
            if case .unreadable = record {
                badCount += 1
            }

            guard count <= Self.mostRecords else {
                throw refusal("has more than the limit of 2,000,000 records")
            }
            guard badCount <= max(Self.toleratedBadRecords, count / 2) else {
                throw refusal("holds records of another kind")
            }
            try body(record, count)
        }
    }

    private func forEachUndecodedRecord(_ body: ([UInt8]) throws -> Void) throws {
        var splitter = JSONSplitter()
        do {
            while let piece = try next() {
                for byte in piece {
                    if let record = try splitter.take(byte) {
                        try body(record)
                    }
                }
            }
            if let lastRecord = try splitter.finish() {
                try body(lastRecord)
            }
        } catch let problem as JSONSplitter.Problem {
            throw refusal("\(Self.complaint(about: problem)) at line \(splitter.recordLine)")
        }
    }

    private func refusal(_ complaint: String) -> Fault {
        Fault(
            "\(file.name) \(complaint).",
            remedy: "Check that it is the file you meant, and that it is whole."
        )
    }

    private static func complaint(about problem: JSONSplitter.Problem) -> String {
        switch problem {
        case .notJSON:
            "is not a JSON array or object"
        case .tooDeep:
            "nests deeper than the limit of \(JSONSplitter.mostLevels) levels"
        case .tooLong:
            "has a record larger than the limit of \(JSONSplitter.mostMegabytesInRecord) MB"
        case .unclosed:
            "is cut short, or lacks a closing quote or bracket,"
        }
    }
}
