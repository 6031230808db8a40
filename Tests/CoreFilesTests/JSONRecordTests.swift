import CoreDomain
import CoreFiles
import TestSupport
import Testing

struct JSONRecordTests {
    struct Film: Decodable {
        let title: String
    }

    func read(_ json: String) throws -> [String] {
        var results: [String] = []
        let stream = try InputFile(TemporaryFolder().write("films.json", json), megabytes: 1).open()
        try stream.forEachRecord(of: Film.self) { record, number in
            switch record {
            case .value(let film): results.append(film.title)
            case .unreadable(let reason): results.append("\(number): \(reason)")
            }
        }
        return results
    }

    @Test func readsAnArrayAnObjectOrAnObjectOnEachLine() throws {
        #expect(
            try read(#" [ {"title": "a],\"}\\"}, {"x": [{}], "title": "b"}, ] "#) == [
                #"a],"}\"#, "b",
            ]
        )
        #expect(try read(#"{"title": "a"}"#) == ["a"])
        #expect(try read("{\"title\": \"a\"}\n{\"title\": \"b\"}\n") == ["a", "b"])
        #expect(try read("[]") == [])
    }

    @Test func aBadRecordCostsOnlyItself() throws {
        #expect(
            try read(#"[{}, {"title": 1}, 7, {"title" "x"}, {"title": "good"}]"#) == [
                "1: `title` is missing", "2: `title` has the wrong type", "3: it is not an object",
                "4: it is not valid JSON", "good",
            ]
        )
    }

    @Test(arguments: ["not json", #"{"title": "x""#, #"{"title": "x"#, "[1"])
    func aBrokenLineCostsOnlyItself(line: String) throws {
        let good = #"{"title": "a"}"#
        let bad = ["2", "4"].map { $0 + ": it is not valid JSON" }
        #expect(
            try read([good, line, good, line].joined(separator: "\n")) == [
                "a", bad[0], "a", bad[1],
            ]
        )
    }

    @Test(arguments: [
        ("[\n{\"title\": \"a\"},\n{\"tit", "closing quote or bracket, at line 3"),
        ("title,year", "not a JSON"),
        (String(repeating: "[", count: 100), "limit of 64"),
        ("[" + String(repeating: "1,", count: 10_001), "another kind"),
    ])
    func refusesABrokenFile(json: String, words: String) throws {
        #expect(try #require(throws: Fault.self) { try read(json) }.cause.contains(words))
    }
}
