import CoreFiles
import Testing

struct CharacterEncodingTests {
    @Test func convertsInBothDirections() throws {
        let cyrillic = try #require(CharacterEncoding(name: "WINDOWS-1251"))

        #expect(cyrillic.decode([0xC4, 0xE0]) == "Да")
        #expect(cyrillic.encode("Да") == [0xC4, 0xE0])
        #expect(cyrillic.decode([]) == "")
    }

    @Test func refusesWhatTheEncodingLacks() throws {
        let western = try #require(CharacterEncoding(name: "WINDOWS-1252"))

        #expect(western.decode([0x41, 0x81]) == nil)
        #expect(western.encode("Да") == nil)
        #expect(western.decode([0x80]) == "€")
    }

    @Test func keepsALastLetterThatCouldHaveTakenAnAccent() throws {
        let vietnamese = try #require(CharacterEncoding(name: "WINDOWS-1258"))

        #expect(vietnamese.decode("Ha".utf8) == "Ha")
    }

    @Test(arguments: ["", "no such encoding"])
    func refusesAnUnknownName(name: String) {
        #expect(CharacterEncoding(name: name) == nil)
    }
}
