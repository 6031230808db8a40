import CoreDomain
import CoreFiles
import Testing

struct JSONRecordTests {
    struct Film: Decodable {
        let title: String
    }

    @Test func readsAnArrayWithBracketsInItsStrings() throws {
        let json = #" [ {"title": "a],\"}\\"}, {"x": [{}], "title": "b"}, ] "#

        #expect(try read(json) == [#"a],"}\"#, "b"])
    }

    @Test func readsAnEmptyArray() throws {
        #expect(try read("[]").isEmpty)
    }

    @Test func readsOneObjectOrAnObjectOnEachLine() throws {
        #expect(try read(#"{"title": "a"}"#) == ["a"])
        #expect(try read("{\"title\": \"a\"}\n{\"title\": \"b\"}\n") == ["a", "b"])
    }

    @Test func aBadRecordDoesNotSpoilTheOthers() throws {
        let results = try read(#"[{}, {"title": 1}, 7, {"title" "x"}, {"title": "good"}]"#)

        let expected = [
            "1: `title` is missing",
            "2: `title` has the wrong type",
            "3: it is not an object",
            "4: it is not valid JSON",
            "good",
        ]
        #expect(results == expected)
    }

    @Test(arguments: ["not json", #"{"title": "x""#, #"{"title": "x"#, "[1"])
    func aBrokenLineDoesNotSpoilTheOthers(broken: String) throws {
        let good = #"{"title": "a"}"#

        let results = try read([good, broken, good, broken].joined(separator: "\n"))

        #expect(results == ["a", "2: it is not valid JSON", "a", "4: it is not valid JSON"])
    }

    @Test func refusesAFileThatIsCutShort() throws {
        let json = "[\n{\"title\": \"a\"},\n{\"tit"

        #expect(try refusal(of: json).contains("closing quote or bracket, at line 3"))
    }

    @Test func refusesAnotherFormat() throws {
        #expect(try refusal(of: "title,year").contains("not a JSON"))
    }

    @Test func refusesDeepNesting() throws {
        #expect(try refusal(of: String(repeating: "[", count: 100)).contains("limit of 64"))
    }

    @Test func refusesAFileOfOtherRecords() throws {
        let numbers = "[" + String(repeating: "1,", count: 10_001)

        #expect(try refusal(of: numbers).contains("another kind"))
    }

    /// The title of each good record, and the number and reason of each bad one.
    private func read(_ json: String) throws -> [String] {
        var results: [String] = []
        try InputFile.holding(json.utf8).open().forEachRecord(of: Film.self) { record, number in
            switch record {
            case .value(let film):
                results.append(film.title)
            case .unreadable(let reason):
                results.append("\(number): \(reason)")
            }
        }
        return results
    }

    private func refusal(of json: String) throws -> String {
        let fault = try #require(throws: Fault.self) { try read(json) }
        return fault.cause
    }
}
