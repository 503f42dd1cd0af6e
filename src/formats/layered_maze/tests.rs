use std::io::Read;

use data_encoding::BASE64;
use flate2::{Compression, read::ZlibEncoder};
use serde_json::json;

use super::*;
use crate::{
    formats::{Source, map::MapFile, sheet::Legend, text_maze},
    grid::Size,
    maze::{Recipe, Style},
};

const TILES: [u32; 15] = [7, 0, 7, 7, 7, 7, 0, 0, 0, 0x8000_0002, 7, 7, 7, 0, 7];
const PLAIN: &str = "#S###\n#...#\n###E#\n";

fn read(text: &str, layer: Option<&str>) -> Result<String, String> {
    let legend = Legend { layer: layer.map(String::from), ..Legend::default() };
    let sheet = MapFile::Text(Source::new("map", text)).sheet(&legend).unwrap();
    sheet
        .and_then(|it| legend.maze_of(&it))
        .map(|it| text_maze::write(&it))
        .map_err(|it| it.to_string())
}

fn tmx(layers: &[(&str, &str)]) -> String {
    let layers = layers
        .iter()
        .map(|(name, data)| format!("<layer name='{name}' width='5' height='3'>{data}</layer>\n"));
    format!(
        "<map>\n<tileset firstgid='5' source='missing.tsx'/>\n{}</map>",
        String::from_iter(layers)
    )
}

fn csv(tiles: &[u32]) -> String {
    Vec::from_iter(tiles.iter().map(u32::to_string)).join(",")
}

fn packed(tiles: &[u32]) -> String {
    let (bytes, mut packed) =
        (Vec::from_iter(tiles.iter().flat_map(|it| it.to_le_bytes())), Vec::new());
    ZlibEncoder::new(&bytes[..], Compression::best()).read_to_end(&mut packed).unwrap();
    BASE64.encode(&packed)
}

#[test]
fn every_form_of_a_layer_reads_the_same_without_its_tile_set() {
    let elements = String::from_iter(TILES.map(|it| format!("<tile gid='{it}'/>")));
    let chunk = format!("<chunk x='-5' y='16' width='5' height='3'>{}</chunk>", csv(&TILES));
    let ldtk = json!({ "__identifier": "Walls", "__cWid": 5, "__cHei": 3, "intGridCsv": TILES });
    for text in [
        tmx(&[("a", &format!("<data encoding='csv'>\n{}\n</data>", csv(&TILES)))]),
        tmx(&[("a", &format!("<data encoding='base64' compression='zlib'>\n {}\n</data>", packed(&TILES)))]),
        tmx(&[("a", &format!("<data>{elements}</data>"))]),
        tmx(&[("a", &format!("<data encoding='csv'>{chunk}</data>"))]).replace("<map", "<map infinite='1'"),
        json!({ "layers": [{ "name": "a", "width": 5, "height": 3, "data": TILES }] }).to_string(),
        json!({ "flags": ["one", "two"], "levels": [{ "identifier": "One", "layerInstances": [ldtk] }] }).to_string(),
    ] {
        assert_eq!(read(&text, None).as_deref(), Ok(PLAIN), "{text}");
    }
}

#[test]
fn one_of_several_layers_must_be_chosen() {
    let [full, walls] =
        [[1; 15], TILES].map(|it| format!("<data encoding='csv'>{}</data>", csv(&it)));
    let text = tmx(&[("Ground", &full), ("Walls", &walls)]);
    assert!(read(&text, None).unwrap_err().contains(r#"--layer, from "Ground", "Walls""#));
    assert!(read(&text, Some("roof")).unwrap_err().contains("Walls"));
    assert!(read(&text, Some("ground")).is_err());
    assert_eq!(read(&text, Some("walls")).as_deref(), Ok(PLAIN));
}

#[test]
fn a_layer_with_too_few_or_too_many_tiles_is_refused_with_its_line() {
    let bomb =
        format!("<data encoding='base64' compression='zlib'>{}</data>", packed(&[0; 100_000]));
    for data in ["<data encoding='csv'>1,0</data>", &bomb] {
        assert!(
            read(&tmx(&[("a", data)]), None)
                .unwrap_err()
                .starts_with("map, line 3: the layer's tiles do not fit")
        );
    }
}

#[test]
fn an_export_is_a_tiled_map_and_reads_as_it_was() {
    let maze = Recipe { style: Style::Rings, size: Size::new(13, 9), seed: 1, loops: 0 }.generate();
    let text = write_tmx(&maze);
    assert_eq!(read(&text, None), Ok(text_maze::write(&maze)));
    let mut loader = tiled::Loader::with_reader(|_: &std::path::Path| {
        std::io::Result::Ok(std::io::Cursor::new(text.clone()))
    });
    assert_eq!(loader.load_tmx_map("maze").unwrap().layers().len(), 2);
}
