<?xml version="1.0" encoding="UTF-8"?>
<Level number="7">
  <Name>Thunderbolt</Name>
  <Type>LIGHTNING</Type>
  <TileFrequency>
    <Tile frequency="0.3" number="1"/>
    <Tile frequency="0.28" number="2"/>
    <Tile frequency="0.2" number="3"/>
    <Tile frequency="0.13" number="4"/>
    <Tile frequency="0.09" number="5"/>
    <Tile frequency="0" number="6"/>
    <Multiplier frequency="0.7" times="1"/>
    <Multiplier frequency="0.3" times="2"/>
    <Multiplier frequency="0" times="3"/>
  </TileFrequency>
  <SpecialMoveConstraints>
    <ResetBoard>2</ResetBoard>
    <SwapTile>0</SwapTile>
    <RemoveTile>0</RemoveTile>
    <XStacy>0</XStacy>
  </SpecialMoveConstraints>
  <PointThresholds>
    <Point>550</Point>
    <Point>1750</Point>
    <Point>5700</Point>
  </PointThresholds>
  <PlayingConstraints>
    <MoveCount>0</MoveCount>
    <Timer>60</Timer>
  </PlayingConstraints>
  <Board>
    <Row>U U U N N N N N</Row>
    <Row>U U N N N N N U</Row>
    <Row>U N N N N N U U</Row>
    <Row>N N N N N N N N</Row>
    <Row>N N N N N N N N</Row>
    <Row>U U U N N N N U</Row>
    <Row>U U N N N N U U</Row>
    <Row>U U N N N U U U</Row>
    <Row>U U N N U U U U</Row>
  </Board>
</Level>
